module example.com/holmgang

go 1.26.0

require (
	github.com/hbollon/go-edlib v1.8.0
	golang.org/x/text v0.44.0
	pgregory.net/rapid v1.3.0
)

require golang.org/x/sync v0.25.0 // indirect
