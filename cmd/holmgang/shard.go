package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
)

func (c *call) shardFlag() {
	c.flags.Var(once("K/N", &c.shard, func(text string) (experiments.Shard, error) {
		if strings.EqualFold(text, "auto") {
			return slurmShard()
		}
		return experiments.ParseShard(text)
	}), "shard", "do share K of N and print it as JSON for merge; auto reads a Slurm array's variables")
}

// slurmShard returns the place of this task in its Slurm array, however that is numbered.
func slurmShard() (experiments.Shard, error) {
	var faults []error
	read := func(name, usual string) int {
		name = "SLURM_ARRAY_TASK_" + name
		text := cmp.Or(os.Getenv(name), usual)
		n, err := strconv.Atoi(text)
		if text == "" {
			faults = append(faults, fmt.Errorf("auto needs %s, which Slurm sets in the tasks of sbatch --array; elsewhere write K/N, such as 2/8", name))
		} else if err != nil {
			faults = append(faults, fmt.Errorf("%s is %q, which is not a whole number", name, text))
		}
		return n
	}
	id, count, first, step := read("ID", ""), read("COUNT", ""), read("MIN", "1"), max(1, read("STEP", "1"))
	evenly := first + (count-1)*step
	if last := read("MAX", strconv.Itoa(evenly)); faults != nil {
		return experiments.Shard{}, faults[0]
	} else if last != evenly || id < first || id > last || (id-first)%step != 0 {
		return experiments.Shard{}, fmt.Errorf("task %d has no place in an even array of %d tasks from %d to %d: give sbatch one range, such as --array=1-8, or write K/N", id, count, first, last)
	}
	return experiments.ParseShard(fmt.Sprintf("%d/%d", (id-first)/step+1, count))
}

func (c *call) playShard(ctx context.Context, study experiments.Study) error {
	if c.flags.Changed("format") && c.format != reports.JSON {
		return errors.New("a shard is always JSON: give --format to merge")
	}
	opts, meter := c.start()
	result, err := c.shard.Play(ctx, c.name, study, opts)
	if meter.stop(); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		c.warn(warning)
	}
	if result.Method == experiments.Exact {
		c.warnExact()
	}
	c.note(meter.speed(0))
	// Saving comes first: a closed pipe on stdout ends the program.
	var saveErr error
	if c.out != "" {
		var path string
		if path, saveErr = reports.SaveShard(c.out, result); saveErr == nil {
			c.note(fmt.Sprintf("Saved shard %s as %s", c.shard, path))
		}
	}
	data, err := reports.Shard(result)
	if err == nil {
		_, err = c.stdout.Write(data)
	}
	return errors.Join(err, saveErr)
}
