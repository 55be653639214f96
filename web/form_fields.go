package web

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"panguan/internal/app"
)

func (f form) trimmed(field string) string { return strings.TrimSpace(f.Get(field)) }

// rawLines is a textarea's text with the line ends that it had before a browser sent it, in any encoding.
func (f form) rawLines(field string) string { return strings.ReplaceAll(f.Get(field), "\r\n", "\n") }

// lines is [form.rawLines] as valid UTF-8.
func (f form) lines(field string) string { return strings.ToValidUTF8(f.rawLines(field), "\uFFFD") }

// number also reads the full-width digits of a Chinese keyboard.
func (f form) number(field string, ifEmpty float64) (float64, error) {
	typed := f.trimmed(field)
	if typed == "" {
		return ifEmpty, nil
	}
	value, err := strconv.ParseFloat(width.Narrow.String(typed), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, errNotANumber(typed)
	}
	return value, nil
}

// whole is 0 for an empty field.
func (f form) whole(field string) (int, error) {
	value, err := f.number(field, 0)
	if err == nil && (value != math.Trunc(value) || math.Abs(value) > math.MaxInt32) {
		err = app.Refuse(app.Invalid, "whole_invalid", "{{.Number}} is not a whole number that fits here.", "Number", value)
	}
	return int(value), err
}

// list splits a field at white space and commas, Chinese ones too.
func (f form) list(field string) []string {
	return strings.FieldsFunc(f.Get(field), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",，、;；", r) })
}

func errNotANumber(typed string) error {
	return app.Refuse(app.Invalid, "number_invalid", "“{{.Text}}” is not a number.", "Text", string([]rune(typed)[:min(len([]rune(typed)), 40)]))
}

// uploads lists the files that were chosen in a field.
func (f form) uploads(field string) (uploads []app.Upload) {
	for _, u := range f.files {
		if u.field == field {
			uploads = append(uploads, app.Upload{Name: u.name, Content: u, Size: u.size})
		}
	}
	return uploads
}

// onlyFile returns the file of a form that takes one, or nil if none was chosen.
func (f form) onlyFile() (file *upload, err error) {
	if len(f.files) > 1 {
		err = app.Refuse(app.Invalid, "many_files", "Send one file at a time.")
	} else if len(f.files) == 1 {
		file = f.files[0]
	}
	return file, err
}
