package orders

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// A Plan is a shipped plan, with its orders on one line.
type Plan struct{ Name, Summary, Orders string }

// MustLoad reads an embedded list of plans, each with a name, a summary and a
// list of orders in their usual spelling. It panics on an error.
func MustLoad(file []byte) []Plan {
	var written []struct {
		Name, Summary string
		Orders        []yaml.Node
	}
	if err := yaml.Unmarshal(file, &written); err != nil {
		panic(fmt.Sprint("orders: ", err))
	}
	lines := strings.Split(string(file), "\n")
	var plans []Plan
	for _, w := range written {
		var orders []string
		for _, n := range w.Orders {
			line, _, _ := strings.Cut(lines[n.Line-1][n.Column-1:], "#")
			orders = append(orders, strings.TrimSpace(line))
		}
		plans = append(plans, Plan{w.Name, w.Summary, "[" + strings.Join(orders, ", ") + "]"})
	}
	return plans
}
