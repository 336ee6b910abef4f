package format

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func gzipped(content string) string {
	var file strings.Builder
	w := gzip.NewWriter(&file)
	_, err := io.WriteString(w, content)
	must(errors.Join(err, w.Close()))
	return file.String()
}

// tarred returns an archive of members given as name, content, name, content, …
func tarred(members ...string) string {
	var file strings.Builder
	w := tar.NewWriter(&file)
	for k := 0; k < len(members); k += 2 {
		must(w.WriteHeader(&tar.Header{Name: members[k], Size: int64(len(members[k+1]))}))
		_, err := io.WriteString(w, members[k+1])
		must(err)
	}
	must(w.Close())
	return file.String()
}

func TestWrappings(t *testing.T) {
	const one, two = array + "1 1\n1", array + "1 1\n2"

	reads(t, gzipped("1,2\n")+gzipped("3,4\n"), "1 2; 3 4")
	reads(t, gzipped(npyFile("<f8", false, "(1, 1)", []float64{7})), "7")
	reads(t, gzipped(tarred("m/m_b.mtx", two, "m/m.mtx", one, "m/m_x.mtx", two)), "1 | m.mtx taken from the archive")
	reads(t, tarred("README", "hello", "._x.mtx", "junk", "x.mtx", one), "1 | x.mtx taken from the archive")

	refuses(t, gzipped(tarred("x.mtx", one, "y.mtx", two)), "holds 2 .mtx files")
	refuses(t, gzipped(tarred("m/m.rb", "")), "holds 0 .mtx files")
	refuses(t, tarred("m/m.mtx", one)[:520], "cut short")
	refuses(t, gzipped("1,2\n3,4\n")[:20], "cut short")
	refuses(t, gzipped(gzipped("1")), "compressed twice")
	refuses(t, "PK\x03\x04\x14\x00", "save it as CSV, or paste the cells")
}

func TestTheSizeLimitAppliesAfterUnpacking(t *testing.T) {
	const limit = 1 << 20
	fits := strings.Repeat("0", limit)

	for _, wrap := range []func(string) string{strings.Clone, gzipped} {
		if _, err := unpack("a", []byte(wrap(fits)), limit); err != nil {
			t.Errorf("a file at the limit: %v", err)
		}
		_, err := unpack("a", []byte(wrap(fits+"0")), limit)
		if err == nil || !strings.Contains(err.Error(), "over the limit of 1 MB") {
			t.Errorf("a file over the limit gave error %v", err)
		}
	}
}
