// Turning a file's bytes into characters.

package textfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// decode reads UTF-8, or the UTF-16 that PowerShell's > writes.
func decode(data []byte) string {
	if len(data) >= 2 && len(data)%2 == 0 {
		// With no byte order mark, UTF-16 shows in the zero half of its first letter.
		switch a, b := data[0], data[1]; {
		case a == 0xff && b == 0xfe, a != 0 && b == 0:
			return decodeUTF16(data, binary.LittleEndian)
		case a == 0xfe && b == 0xff, a == 0 && b != 0:
			return decodeUTF16(data, binary.BigEndian)
		}
	}

	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size == 1 {
			r = rune(data[0]) // a byte that is not UTF-8 is most often Latin-1
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// binaryKind names a kind of file that is easily mistaken for text, or returns "".
func binaryKind(data []byte) string {
	kinds := []struct{ start, name string }{
		{"PK\x03\x04", "a zip archive, a spreadsheet or a Word document"},
		{"\xd0\xcf\x11\xe0", "a spreadsheet or a Word document"},
		{`{\rtf`, "a rich text document"},
		{"%PDF-", "a PDF document"},
		{"\x1f\x8b", "a gzip archive"},
		{"\x89PNG", "a picture"},
		{"GIF87a", "a picture"},
		{"GIF89a", "a picture"},
		{"\xff\xd8\xff", "a picture"},
	}
	for _, kind := range kinds {
		if bytes.HasPrefix(data, []byte(kind.start)) {
			return kind.name
		}
	}
	return ""
}
