package param

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 1 << 20

// ReadText reads a user's text file, as [DecodeText] does.
func ReadText(path string) (string, error) {
	data, err := readAtMost(path, maxFileBytes+1)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	return DecodeText(path, data)
}

func readAtMost(path string, limit int64) (data []byte, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	return io.ReadAll(io.LimitReader(f, limit))
}

// DecodeText turns up to 1 MB of a file into text with plain line ends. It reads
// UTF-8, and UTF-16 with a byte-order mark.
func DecodeText(file string, data []byte) (string, error) {
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("%s: the file is larger than the limit of 1 MB", file)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	if bad := bytes.IndexFunc(data, func(r rune) bool { return r == 0 || r == utf8.RuneError }); bad >= 0 {
		return "", fmt.Errorf("%s:%d: this is not UTF-8 text: save the file as plain text in UTF-8",
			file, 1+bytes.Count(data[:bad], []byte("\n")))
	}
	return string(data), nil
}
