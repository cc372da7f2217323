package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// zipped takes names and texts. change may alter each header.
func zipped(change func(*zip.FileHeader), files ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for n := 0; n < len(files); n += 2 {
		header := &zip.FileHeader{Name: files[n], UncompressedSize64: uint64(len(files[n+1])), CompressedSize64: uint64(len(files[n+1]))}
		if change != nil {
			change(header)
		}
		file, _ := archive.CreateRaw(header) // a checksum of 0 is not checked
		_, _ = file.Write([]byte(files[n+1]))
	}
	_ = archive.Close()
	return data.String()
}

// unpack describes each student as "name/id: files !unread".
func unpack(t *testing.T, path string) (string, error) {
	t.Helper()
	above := t.TempDir()
	work := filepath.Join(above, "a", "work")
	_ = os.MkdirAll(work, 0o700)
	students, err := Unpack(t.Context(), path, work, nil)
	var all []string
	for _, s := range students {
		text, folder := s.Name+"/"+s.ID+":", filepath.Join(work, s.Digest)
		_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() {
				text += " " + s.NameOf(folder, path)
			}
			return nil
		})
		for _, file := range s.Unread {
			text += " !" + file.Name + ": " + file.Why
		}
		all = append(all, text)
	}
	for _, pattern := range []string{"*", "a/*"} {
		if found, _ := filepath.Glob(filepath.Join(above, pattern)); len(found) > 1 {
			t.Errorf("written outside the work folder: %q", found)
		}
	}
	slices.Sort(all)
	return strings.Join(all, " | "), err
}

func unpackZip(t *testing.T, data string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "class.zip")
	if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
		t.Fatal(err)
	}
	return unpack(t, path)
}

const ada = "Ada_1_assignsubmission_file/"

func TestAZipAndItsFolderGiveTheSameStudents(t *testing.T) {
	for _, test := range []struct {
		files []string
		want  string
	}{
		{[]string{"class/" + ada + "a.py", "", "__MACOSX/class/" + ada + "._a.py", "", "class/late.py", "", "class/.DS_Store", ""},
			"Ada/1: a.py | late/: late.py"},
		{[]string{"Ada_1_assignsubmission_file_a_2_assignsubmission_file_b.py", "", "._Bo_2_assignsubmission_file_b.py", "", ". Cy_3_assignsubmission_file/c.py", ""},
			". Cy/3: c.py | Ada/1: a_2_assignsubmission_file_b.py"},
		{[]string{"Al Li_1_assignsubmission_file/a.py", "", "Al Li_2_assignsubmission_file/a.py", ""}, "Al Li/1: a.py | Al Li/2: a.py"},
		{[]string{"ada.py", "import shared", "ada.pdf", "", "shared.py", "", "graphics.py", "", "bo/src/b.py", "", "cy.zip", zipped(nil, "c.py", ""), "di.lee", ""},
			"ada/: ada.pdf ada.py shared.py | bo/: src/b.py | cy/: cy.zip/c.py | di.lee/: di.lee"},
		{[]string{"ada.py", "import shared", "ada.py.txt", "import shared", "shared.py", ""}, "ada/: ada.py ada.py.txt shared.py"},
		{[]string{"download.zip", zipped(nil, ada+"a.py", "", "Bo_2_assignsubmission_file/b.zip", zipped(nil, "b.py", ""))}, "Ada/1: a.py | Bo/2: b.zip/b.py"},
	} {
		folder := t.TempDir()
		for n := 0; n < len(test.files); n += 2 {
			path := filepath.Join(folder, test.files[n])
			if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(test.files[n+1]), 0o600) != nil {
				t.Fatal("cannot write", path)
			}
		}
		if got, err := unpack(t, folder); got != test.want {
			t.Errorf("the folder: got %q, %v; want %q", got, err, test.want)
		}
		if got, err := unpackZip(t, zipped(nil, test.files...)); got != test.want {
			t.Errorf("the zip: got %q, %v; want %q", got, err, test.want)
		}
	}
}

func TestOddNamesStayInTheStudentsFolder(t *testing.T) {
	long := strings.Repeat("é", 200) + ".py"
	got, err := unpackZip(t, zipped(nil, ada+"../../../up.py", "", "/"+ada+"root.py", "", ada+`..\..\back.py`, "", ada+"C:/nul.py", "",
		ada+"twice.py", "1", ada+"twice.py", "2", ada+long, "", ada+"in.zip", zipped(nil, "../../../../out.py", "")))
	if want := "Ada/1: C:/nul.py back.py in.zip/out.py root.py twice.py twice.py up.py " + long; got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestTheTrueNameInAnExtraField(t *testing.T) {
	const name = "王_1_assignsubmission_file/a.py"
	got, _ := unpackZip(t, zipped(func(h *zip.FileHeader) {
		h.Extra = append([]byte{0x75, 0x70, byte(5 + len(name)), 0, 1, 0, 0, 0, 0}, name...)
	}, "\xcd\xf5_1_assignsubmission_file/a.py", ""))
	if got != "王/1: a.py" {
		t.Errorf("got %q", got)
	}
}

func manyFiles(count int) (files []string) {
	for n := range count {
		files = append(files, fmt.Sprint(n), "")
	}
	return files
}

func TestAClassPastALimitIsRefused(t *testing.T) {
	for want, data := range map[string]string{
		"2 GiB":        zipped(func(h *zip.FileHeader) { h.UncompressedSize64 = 1<<30 + 1 }, "a", "", "b", ""),
		"50,000 files": zipped(nil, manyFiles(50_001)...),
		"limit of 20":  zipped(nil, strings.Repeat("a/", 21)+"b", ""),
		"only a part":  zipped(nil, "a.py", "")[:40],
	} {
		if _, err := unpackZip(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAStudentsBadZipStopsNobodyElse(t *testing.T) {
	with := func(change func(*zip.FileHeader)) string { return zipped(change, "a.py", "text") }
	for want, data := range map[string]string{
		"200 MiB":      with(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 62 }),
		"20 MiB":       with(func(h *zip.FileHeader) { h.UncompressedSize64 = 21 << 20 }),
		"5,000 files":  zipped(nil, manyFiles(5_001)...),
		"limit of 2":   zipped(nil, "b.zip", zipped(nil, "c.zip", with(nil))),
		"copied whole": with(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 }),
		"password":     with(func(h *zip.FileHeader) { h.Flags |= 1 }),
		"a link":       with(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }),
		"compressed":   with(func(h *zip.FileHeader) { h.Method = 9 }),
	} {
		got, err := unpackZip(t, zipped(nil, ada+"a.zip", data, "Bo_2_assignsubmission_file/b.py", ""))
		if !strings.HasPrefix(got, "Ada/1: !a.zip") || !strings.Contains(got, want) || !strings.HasSuffix(got, "| Bo/2: b.py") {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
