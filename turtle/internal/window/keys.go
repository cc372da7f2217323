// Tk's names for keys.

package window

import (
	"strings"
	"unicode"
)

// A Key is a key as the program hears of it.
type Key struct {
	Name string // Tk's name for it
	Also string // the name to try if nothing is bound to Name, or ""
}

// KeypadEnter stands in for Return, which is what Tk on Windows calls it.
var KeypadEnter = Key{Name: "KP_Enter", Also: "Return"}

// Typed names a key that has typed a character. Its place is what the key is
// called on a US keyboard, if it is a letter, a digit or on the keypad there.
//
// Where a layout has no such letter, or has the digit only with Shift, the place
// is a second name. So "n" works on a Russian keyboard, and "1" on a French one.
func Typed(character rune, place string, shift bool) Key {
	key := Key{Name: KeyName(character)}
	switch {
	case strings.HasPrefix(place, "KP_"):
		return Key{Name: place, Also: key.Name}
	case len(place) != 1 || place == key.Name:
	case unicode.IsDigit(rune(place[0])):
		if !shift {
			key.Also = place
		}
	case character > unicode.MaxASCII && unicode.In(character, unicode.Letter, unicode.Mark):
		key.Also = place
		if unicode.IsUpper(character) {
			key.Also = strings.ToUpper(place)
		}
	}
	return key
}

// synonyms are the second names that Tk has for some keys.
var synonyms = map[string]string{"Page_Up": "Prior", "Page_Down": "Next", "quoteright": "apostrophe", "quoteleft": "grave"}

// UsualName returns the name that a key has in events.
func UsualName(name string) string {
	if usual, ok := synonyms[name]; ok {
		return usual
	}
	return name
}

var punctuation = map[rune]string{
	' ': "space", '!': "exclam", '"': "quotedbl", '#': "numbersign", '$': "dollar", '%': "percent",
	'&': "ampersand", '\'': "apostrophe", '(': "parenleft", ')': "parenright", '*': "asterisk",
	'+': "plus", ',': "comma", '-': "minus", '.': "period", '/': "slash", ':': "colon",
	';': "semicolon", '<': "less", '=': "equal", '>': "greater", '?': "question", '@': "at",
	'[': "bracketleft", '\\': "backslash", ']': "bracketright", '^': "asciicircum", '_': "underscore",
	'`': "grave", '{': "braceleft", '|': "bar", '}': "braceright", '~': "asciitilde",
}

// KeyName returns the name of the key that types a character.
func KeyName(character rune) string {
	if name, ok := punctuation[character]; ok {
		return name
	}
	return string(character)
}

// KeyNames returns the usual name of every key on a US keyboard that can be bound.
func KeyNames() []string {
	names := strings.Fields(`Return Escape Tab BackSpace Delete Insert Up Down Left Right Home End Prior Next
		Shift_L Shift_R Control_L Control_R Alt_L Alt_R Caps_Lock Pause F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
		Super_L Super_R Menu Print Scroll_Lock Num_Lock KP_Enter KP_Add KP_Subtract KP_Multiply KP_Divide KP_Decimal
		KP_0 KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 KP_7 KP_8 KP_9`)
	for character := ' '; character <= '~'; character++ {
		names = append(names, KeyName(character))
	}
	return names
}
