package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ranklab/core/input"
)

// maxLineBytes leaves room for a row of 300,000 numbers at full precision.
const maxLineBytes = 8 << 20

// lines reads a source as text, a line at a time.
type lines struct {
	number int    // of the current line, from 1
	text   []byte // without its ending; overwritten by the next line

	scanner  *bufio.Scanner
	searched int // how much of the scanner's buffer is known to hold no line ending
	openErr  error
}

func (s *source) lines() *lines {
	r, err := s.open()
	if err != nil {
		return &lines{openErr: err}
	}

	l := &lines{scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	l.scanner.Buffer(nil, maxLineBytes)
	l.scanner.Split(l.split)
	return l
}

// next moves to the next line. When it returns false, err tells whether the text has simply ended.
func (l *lines) next() bool {
	if l.openErr != nil || !l.scanner.Scan() {
		return false
	}
	l.number++
	l.text = l.scanner.Bytes()
	return true
}

// nextContent moves to the next line that is neither blank nor a comment.
func (l *lines) nextContent() bool {
	for l.next() {
		if isContent(l.text) {
			return true
		}
	}
	return false
}

func (l *lines) err() error {
	if l.openErr != nil {
		return l.openErr
	}

	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		return &input.Error{
			Line:   l.number + 1,
			Cause:  fmt.Sprintf("the line is over the limit of %d MB", maxLineBytes>>20),
			Advice: "Put each row on a line of its own",
		}
	}
	return err
}

// split is a [bufio.SplitFunc] that ends a line at LF, CR LF or a lone CR.
func (l *lines) split(buffer []byte, atEOF bool) (advance int, line []byte, err error) {
	end := l.searched
	for end < len(buffer) && buffer[end] != '\n' && buffer[end] != '\r' {
		end++
	}

	// A CR that ends the buffer may be half of a CR LF.
	if (!atEOF && end+1 >= len(buffer)) || len(buffer) == 0 {
		l.searched = end
		return 0, nil, nil
	}

	l.searched = 0
	if bytes.HasPrefix(buffer[end:], []byte("\r\n")) {
		return end + 2, buffer[:end], nil
	}
	return min(end+1, len(buffer)), buffer[:end], nil
}

// hashCell matches a row that only looks like a comment: its first cell is a spreadsheet's error,
// such as #DIV/0!, or the "#" that heads a column of row numbers.
var hashCell = regexp.MustCompile(`^#(([A-Z/0]+[!?]|N/A|NV)([,;\t]|$)|([,;\t][^,;\t]+){2})`)

// isContent reports whether a line holds more than a comment, empty cells, or the marks that a
// paste brings along: a Markdown code fence, or Excel's "sep=" hint.
func isContent(line []byte) bool {
	line = bytes.TrimSpace(line)
	if len(line) == 0 {
		return false
	}

	switch line[0] {
	case '#':
		return hashCell.Match(line)
	case '%':
		return false
	case '`':
		return !bytes.HasPrefix(line, []byte("```"))
	case 's':
		return !bytes.HasPrefix(line, []byte("sep="))
	case ',', ';', '"': // a lone "" is how a missing value is written in a single column
		return len(bytes.TrimLeft(line, ",;\" \t")) > 0 || string(line) == `""`
	}
	return true
}

// Text returns a file's bytes as UTF-8, without any byte-order mark.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
