package experiments

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"example.com/holmgang/rules"
)

// A Journal keeps each finished point of a sweep, or match of a tournament, in a file.
// If the work is cut short, the same study goes on from there and gives the same
// result. Each study and release has a file of its own.
type Journal struct {
	Dir string // which must exist

	// Resumed, if set, is told how many games were found finished, of how many.
	Resumed func(finished, games int)

	files []string
}

// Discard removes the files of the work that used j. Call it once the result is safe.
func (j *Journal) Discard() {
	for _, file := range j.files {
		_ = os.Remove(file) // one that stays does no harm
	}
}

// A book is a journal's file for one job. A nil book keeps nothing.
type book struct {
	mu      sync.Mutex
	file    *os.File
	schemas map[string]*rules.Schema // those that it holds
	synced  time.Time
}

// A page is a line of a book. One that was torn fails its checksum, and its game is played again.
type page struct {
	store
	Checksum string `json:"checksum"`
}

// open hands got the parts that were kept for some pieces, and returns the places of the others.
func (j *Journal) open(of func() terms, pieces []piece, got func(int, *part)) (b *book, left []int, err error) {
	wanted := map[piece]int{}
	for i, at := range pieces {
		wanted[at] = i
	}
	if j != nil {
		name, err := checksum(struct {
			Terms  terms
			Pieces []piece
		}{of(), pieces})
		if err != nil {
			return nil, nil, err
		}
		path := filepath.Join(j.Dir, "unfinished-"+name+".jsonl")
		j.files = append(j.files, path)
		if b, err = openBook(path, func(p *part) {
			if i, found := wanted[p.piece]; found {
				delete(wanted, p.piece)
				got(i, p)
			}
		}); err != nil {
			return nil, nil, err
		}
		if len(wanted) < len(pieces) && j.Resumed != nil {
			j.Resumed(len(pieces)-len(wanted), len(pieces))
		}
	}
	for i, at := range pieces {
		if _, found := wanted[at]; found {
			left = append(left, i)
		}
	}
	return b, left, nil
}

func openBook(path string, read func(*part)) (*book, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, cannotKeep(err)
	}
	b := &book{file: file, schemas: map[string]*rules.Schema{}, synced: time.Now()}
	for lines := bufio.NewReader(file); err == nil; {
		var line []byte
		line, err = lines.ReadBytes('\n')
		b.read(line, read)
	}
	if !errors.Is(err, io.EOF) {
		return nil, cannotKeep(errors.Join(err, file.Close()))
	}
	return b, nil
}

func (b *book) read(line []byte, read func(*part)) {
	var pg page
	if json.Unmarshal(line, &pg) != nil {
		return
	}
	if sum, err := checksum(pg.store); err != nil || sum != pg.Checksum {
		return
	}
	maps.Copy(b.schemas, pg.Schemas)
	for _, stored := range pg.Parts {
		if p, err := stored.part(b.schemas); err == nil {
			read(p)
		}
	}
}

// syncEvery bounds what a power cut can lose. A killed process loses nothing that it has written.
const syncEvery = time.Second

func (b *book) keep(p *part) error {
	if b == nil {
		return nil
	}
	stored, err := p.stored()
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	pg := page{store: store{Parts: []storedPart{stored}}}
	if b.schemas[stored.Schema] == nil {
		b.schemas[stored.Schema], pg.Schemas = p.schema, map[string]*rules.Schema{stored.Schema: p.schema}
	}
	pg.Checksum, err = checksum(pg.store)
	line, marshalErr := json.Marshal(pg)
	if err = cmp.Or(err, marshalErr); err != nil {
		return err
	}
	// The line break comes first, to end a line that was torn.
	if _, err = b.file.Write(append([]byte{'\n'}, line...)); err == nil && time.Since(b.synced) > syncEvery {
		b.synced, err = time.Now(), b.file.Sync()
	}
	return cannotKeep(err)
}

func (b *book) close() error {
	if b == nil {
		return nil
	}
	err := cannotKeep(b.file.Close())
	if len(b.schemas) == 0 {
		_ = os.Remove(b.file.Name()) // it holds nothing
	}
	return err
}

func cannotKeep(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write to %s: %w", filepath.Dir(pathErr.Path), pathErr.Err)
	}
	return err
}
