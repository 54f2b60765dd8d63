package web

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"example.com/holmgang/rules/script"
)

// ChildFlag is the one argument with which the server starts its program.
const ChildFlag = "--answer-the-workbench"

// A task is what a child is given.
type task struct {
	Question question
	Workers  int
}

// relay has a child answer a question, and passes on its frames. The child is killed when ctx ends, which frees all that it holds.
func (s *server) relay(ctx context.Context, t task, w io.Writer) {
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	var complaint firstBytes
	child := exec.CommandContext(ctx, s.Program, ChildFlag)
	child.Stderr = &complaint
	stdin, err1 := child.StdinPipe()
	stdout, err2 := child.StdoutPipe()
	err := errors.Join(err1, err2)
	if err == nil {
		err = child.Start()
	}
	if err == nil {
		// stdin stays open, so that the child sees when the server has gone.
		if errors.Join(json.NewEncoder(stdin).Encode(t), copyLines(w, stdout)) != nil {
			cancel()
		}
		err = child.Wait()
	}
	switch {
	case err == nil:
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		send(w, frame{Faults: []fault{{Text: fmt.Sprintf("the run was stopped at the limit of %v minutes: ask for less, or use the command line", longestRun.Minutes())}}})
	case strings.Contains(string(complaint), "out of memory") || strings.Contains(string(complaint), "cannot allocate"):
		send(w, frame{Faults: []fault{{Text: "the run was stopped, as it took too much memory"}}})
	default:
		send(w, frame{Faults: []fault{{Text: "the run was stopped: " + err.Error()}}})
	}
}

// copyLines copies whole lines only, so that a child that dies leaves no half frame.
func copyLines(w io.Writer, r io.Reader) error {
	for lines := bufio.NewReader(r); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			_, err = w.Write(line)
		}
		if err != nil {
			return err
		}
	}
}

type firstBytes []byte

func (b *firstBytes) Write(p []byte) (int, error) {
	const most = 4096
	*b = append(*b, p[:min(len(p), most-len(*b))]...)
	return len(p), nil
}

// Answer is the whole life of a child: it reads a task, and writes frames. It returns early if its input ends.
func Answer(ctx context.Context, in io.Reader, out io.Writer) {
	capMemory()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &answerer{out: out}
	err := json.NewDecoder(in).Decode(&a.task)
	if err == nil {
		go func() {
			_, _ = io.Copy(io.Discard, in) // however it ends, the server has gone
			cancel()
		}()
		err = script.Guard(ctx, func() error { return a.answer(ctx) })
	}
	if err != nil {
		a.send(frame{Faults: a.Question.blame(err)})
	} else {
		a.send(frame{Done: true})
	}
}
