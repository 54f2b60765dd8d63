package experiments

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxShardBytes is the largest shard that is read.
const maxShardBytes = 1 << 30

var (
	errNoShard = errors.New("is not a shard: only a command with --shard writes one")
	errEmpty   = errors.New("is empty: its shard did not finish, so run it again")
)

// A shardFile is a shard and where it was read.
type shardFile struct {
	name string
	*ShardResult
}

// readShards reads files, and the JSON files anywhere within folders. In a folder, other JSON is passed over,
// and so is an empty file, which may be where the result is going.
func readShards(names []string) (shards []shardFile, err error) {
	var faults []error
	for _, root := range names {
		before := len(shards) + len(faults)
		read := func(name string) {
			if r, err := readShard(name); err == nil {
				shards = append(shards, shardFile{name, r})
			} else if name == root || (!errors.Is(err, errNoShard) && !errors.Is(err, errEmpty)) {
				faults = append(faults, err)
			}
		}
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			read(root)
			continue
		}
		if err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".json") {
				read(filepath.Join(root, name))
			}
			return err
		}); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", root, err)
		}
		if len(shards)+len(faults) == before {
			faults = append(faults, fmt.Errorf("the folder %s holds no shards", root))
		}
	}
	return shards, some(faults)
}

// some joins the first few errors, and counts the others.
func some(faults []error) error {
	const most = 12
	if len(faults) > most {
		faults = append(faults[:most], fmt.Errorf("and %d more faults", len(faults)-most))
	}
	return errors.Join(faults...)
}

func readShard(name string) (*ShardResult, error) {
	data, err := shardText(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	r, err := parseShardFile(data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	return r, nil
}

// shardText reads UTF-8, and the UTF-16 that PowerShell's > writes.
func shardText(name string) (data []byte, err error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	tooLarge := errors.New("it is larger than the limit of 1 GB: use more shards")
	if info, err := f.Stat(); err == nil && info.Size() > maxShardBytes {
		return nil, tooLarge
	}
	if data, err = io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxShardBytes+1)); len(data) > maxShardBytes {
		return nil, tooLarge
	}
	return data, err
}

// parseShardFile returns an error that follows on from the file's name.
func parseShardFile(data []byte) (*ShardResult, error) {
	var label struct {
		Format   json.Number
		Shard    json.RawMessage
		Checksum json.RawMessage
	}
	in := json.NewDecoder(bytes.NewReader(data))
	switch err := in.Decode(&label); {
	case errors.Is(err, io.EOF):
		return nil, errEmpty
	case errors.Is(err, io.ErrUnexpectedEOF) || (err != nil && bytes.HasPrefix(data, []byte(`{"format":`)) && !bytes.HasSuffix(bytes.TrimSpace(data), []byte("}"))):
		return nil, errors.New("is truncated: copy it again, or run its shard again")
	case errors.As(err, new(*json.SyntaxError)):
		return nil, fmt.Errorf("is not a shard's JSON: %w", err)
	case label.Shard == nil && label.Checksum == nil:
		return nil, errNoShard
	case len(bytes.TrimSpace(data[in.InputOffset():])) > 0:
		return nil, errors.New("goes on after its shard: keep each shard in a file of its own, without what was printed to stderr")
	}
	if _, err := parseFormat(cmp.Or(label.Format.String(), strconv.Itoa(Format))); err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	r := &ShardResult{}
	in = json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	if err := in.Decode(r); err != nil {
		return nil, fmt.Errorf("is damaged, or from a newer holmgang: %w", err)
	}
	if sum, err := r.sum(); err != nil || sum != r.Checksum {
		return nil, errors.New("was changed after it was written, as its checksum does not match: run its shard again")
	}
	return r, nil
}
