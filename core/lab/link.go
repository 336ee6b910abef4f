package lab

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"ranklab/core/input"
	"ranklab/core/param"
)

// A link ends in #/LAB?name=value&…; docs/links.md describes it in full.
const (
	linkVersion = "1" // what a link with no v has

	dataSuffix = ".data"   // file.data carries the file, as zlib in base64url
	hashSuffix = ".sha256" // file.sha256 identifies one that is too large to carry

	maxPackedBytes = 16 << 10 // mail and chat programs cut longer links
)

// Link is a request as it stands in an address.
type Link struct {
	Request
	Run bool `json:"run"` // start at once
}

// ParseLink reads a whole address, or its part from the # on. With an error it still returns
// whatever it could read, so that a form can show that.
func ParseLink(address string) (Link, error) {
	link := Link{Request: Request{Values: map[string]string{}, Files: Files{}}}

	_, fragment, found := strings.Cut(strings.TrimSpace(address), "#")
	if !found {
		return link, &input.Error{Cause: "the link has no part that starts with #/", Advice: "Copy all of it, and put it in quotes"}
	}
	path, query, _ := strings.Cut(fragment, "?")
	link.Lab = strings.Trim(path, "/")
	lab, err := Find(link.Lab)
	if err != nil {
		return link, err
	}

	pairs, malformed := url.ParseQuery(query)
	var faults []error
	if malformed != nil {
		faults = append(faults, damaged("", malformed.Error()))
	}
	for _, name := range slices.Sorted(maps.Keys(pairs)) {
		values := slices.Compact(pairs[name])
		link.Values[name] = values[0]
		if len(values) > 1 {
			faults = append(faults, &input.Error{Param: name, Cause: "the link gives two values for " + input.Quote(name), Advice: "Keep one"})
		}
	}

	link.take("embed") // that is for the page
	faults = append(faults, link.takeVersion(), link.takeRun())
	for _, field := range lab.Fields() {
		if field.Type == param.File {
			faults = append(faults, link.takeFile(field.Name))
		}
	}
	link.Run = link.Run && !link.carriesProgram()

	for _, fault := range faults {
		if fault != nil {
			return link, fault
		}
	}
	return link, nil
}

// carriesProgram reports whether the link holds somebody's code, which waits for Run to be pressed.
func (l *Link) carriesProgram() bool { return l.Lab == Script && l.Files["file"] != nil }

// take removes a name that is not a plain value.
func (l *Link) take(name string) (string, bool) {
	value, given := l.Values[name]
	delete(l.Values, name)
	return value, given
}

func (l *Link) takeVersion() error {
	if version, given := l.take("v"); given && version != linkVersion {
		return &input.Error{
			Cause:  fmt.Sprintf("the link has version %s, and this ranklab reads version %s", input.Quote(version), linkVersion),
			Advice: "Open it with a newer ranklab",
		}
	}
	return nil
}

func (l *Link) takeRun() error {
	run, given := l.take("run")
	if l.Run = run == "1"; given && run != "0" && run != "1" {
		return &input.Error{Cause: "run must be 0 or 1, not " + input.Quote(run)}
	}
	return nil
}

func (l *Link) takeFile(name string) error {
	fileName, _ := l.take(name)
	hash, named := l.take(name + hashSuffix)
	packed, carried := l.take(name + dataSuffix)
	if strings.TrimSpace(fileName) == "" {
		if !named && !carried {
			return nil
		}
		fileName = name
	}

	l.Files[name] = &File{Name: fileName, SHA256: hash}
	if !carried {
		return nil
	}
	data, err := Unpack(name, packed)
	if err == nil {
		l.Files[name] = NewFile(fileName, data)
	}
	return err
}

// Unpack undoes [Pack], within the limit on links. A refusal blames the named parameter.
func Unpack(name, packed string) ([]byte, error) {
	var data []byte
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, input.MaxLinkBytes+1))
	}

	switch {
	case err != nil:
		return nil, damaged(name, "the file inside it is incomplete")
	case len(data) > input.MaxLinkBytes:
		return nil, &input.Error{
			Param:  name,
			Cause:  fmt.Sprintf("the file inside the link expands past the limit of %d MB", input.MaxLinkBytes>>20),
			Advice: "Add the file itself instead",
		}
	}
	return data, nil
}

func damaged(name, how string) error {
	return &input.Error{Param: name, Cause: "the link is cut off or damaged: " + how, Advice: "Copy the whole link again"}
}

// Pack returns data as a link carries it, or "" if it is too large.
func Pack(data []byte) string {
	if data == nil || len(data) > input.MaxLinkBytes {
		return ""
	}

	var compressed bytes.Buffer
	writer := zlib.NewWriter(&compressed)
	_, _ = writer.Write(data) // a buffer takes every write
	_ = writer.Close()

	if compressed.Len() > maxPackedBytes {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString(compressed.Bytes())
}

func (f *File) pack() string {
	if f.packed == nil {
		f.packed = new(Pack(f.Data))
	}
	return *f.packed
}

// Address returns the link of a request for one run, from the # on.
func (r Request) Address() string {
	lab, err := Find(r.Lab)
	if err != nil {
		return "#/"
	}
	set, _ := lab.read(r)
	return Link{Request: r}.fragment(inFormOrder(set.Fields()))
}

// fragment writes a link from the # on. Defaults are left out. Files come last, so that a link
// that was cut short is most likely cut inside one, where the checksum shows it.
func (l Link) fragment(fields []param.Field) string {
	var pairs, files []string
	pair := func(name, value string) string {
		return url.QueryEscape(name) + "=" + strings.ReplaceAll(url.QueryEscape(value), "%2C", ",") // lists stay readable
	}

	unknown := maps.Clone(l.Values)
	for _, field := range fields {
		delete(unknown, field.Name)

		switch file := l.Files[field.Name]; {
		case file != nil && file.pack() != "":
			files = append(files, pair(field.Name, file.Name), pair(field.Name+dataSuffix, file.pack()))
		case file != nil:
			files = append(files, pair(field.Name, file.Name), pair(field.Name+hashSuffix, file.SHA256))
		case field.Value != field.Default:
			pairs = append(pairs, pair(field.Name, field.Value))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unknown)) {
		pairs = append(pairs, pair(name, unknown[name]))
	}
	if l.Run && !l.carriesProgram() {
		pairs = append(pairs, "run=1")
	}

	return strings.TrimSuffix("#/"+l.Lab+"?"+strings.Join(append(pairs, files...), "&"), "?")
}
