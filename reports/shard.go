package reports

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"example.com/holmgang/experiments"
)

// Shard returns a shard's file: one line of JSON.
func Shard(r *experiments.ShardResult) ([]byte, error) {
	data, err := json.Marshal(r)
	return append(data, '\n'), err
}

// SaveShard writes a shard into dir and returns its path. That is result.json, unless that holds
// anything but the same share of the same command and scenario: then it is shard-K-of-N.json, so that shards can share a folder.
func SaveShard(dir string, r *experiments.ShardResult) (string, error) {
	data, err := Shard(r)
	if err != nil {
		return "", err
	}
	own, usual := shardFile(r.Shard), filepath.Join(dir, jsonFile)
	staged, err := stage(dir, []file{{own, data}})
	defer discard(staged)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, own)
	if _, err := os.Lstat(path); err != nil {
		// Unlike a rename, a link fails if another shard got there first.
		if os.Link(staged[0], usual) == nil {
			return usual, nil
		}
		was := saved(dir)
		if old, notOne := experiments.ParseShard(was.Shard); notOne == nil && old.K == r.Shard.K && was.Command == r.Command && was.Scenario == r.Scenario {
			path = usual
		}
	}
	if err := os.Rename(staged[0], path); err != nil {
		return "", cannotWrite(dir, err)
	}
	return path, nil
}

func shardFile(s experiments.Shard) string { return fmt.Sprintf("shard-%d-of-%d.json", s.K, s.N) }

// spareShard gives a shard that is called result.json its other name, to make way for a whole result.
func spareShard(dir string) error {
	if shard, notOne := experiments.ParseShard(saved(dir).Shard); notOne == nil {
		if err := os.Rename(filepath.Join(dir, jsonFile), filepath.Join(dir, shardFile(shard))); err != nil {
			return cannotWrite(dir, err)
		}
	}
	return nil
}
