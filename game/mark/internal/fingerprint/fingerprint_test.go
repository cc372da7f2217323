package fingerprint

import "testing"

func TestPython(t *testing.T) {
	const original = "def f(a, b):\n    if a:\n        b = '# x'\n    return b\n"
	for source, same := range map[string]bool{
		"# Ada's\n\ndef f( a,\n   b ):  # it's mine\n\t\"\"\"Doc\n\"\"\"\n\tif a:\n\t\tb=\\\n'# x'\n  # odd\n\treturn b": true,
		"def f(a, b):\n    if a:\n        b = '# y'\n    return b\n":                                                     false,
		"def f(a, b):\n    if a:\n        b = '#  x'\n    return b\n":                                                    false,
		"def f(a, b):\n    if a:\n        b = '# x'\n        return b\n":                                                 false,
		"def f(a, b):\n    if a:\n        b = '# x'\n    returnb\n":                                                      false,
		original + "print(1": false,
	} {
		if got := Python(source) == Python(original); got != same {
			t.Errorf("same is %v for\n%s\nwhich gives\n%s", got, source, Python(source))
		}
	}
}

func TestGo(t *testing.T) {
	const original = "package main\nfunc main() {\n\tprintln(\"// x\")\n}\n"
	for source, same := range map[string]bool{
		"// Ada's\npackage main\n\nfunc main(){ /* hi */ println( \"// x\" ) }": true,
		"package main\nfunc main() {\n\tprintln(\"// y\")\n}\n":                 false,
	} {
		if got := Go(source) == Go(original); got != same {
			t.Errorf("same is %v for\n%s", got, source)
		}
	}
}
