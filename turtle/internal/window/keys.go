// Tk's names for keys.

package window

import "strings"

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

// KeyNames returns the name of every key on a US keyboard that can be bound.
func KeyNames() []string {
	names := strings.Fields(`Return Escape Tab BackSpace Delete Insert Up Down Left Right Home End Prior Next
		Shift_L Shift_R Control_L Control_R Alt_L Alt_R Caps_Lock Pause F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12`)
	for character := ' '; character <= '~'; character++ {
		names = append(names, KeyName(character))
	}
	return names
}
