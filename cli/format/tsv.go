package format

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"planls/analysis/source"
)

// writeTSV prints structs under a header made of their JSON names. A nil pointer is empty, and a
// list is joined by commas.
func writeTSV[R any](w io.Writer, records []R) {
	fields := slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[R]()), func(f reflect.StructField) bool { return f.Anonymous })
	line := make([]string, len(fields))
	for i, field := range fields {
		line[i], _, _ = strings.Cut(field.Tag.Get("json"), ",")
	}
	fmt.Fprintln(w, strings.Join(line, "\t"))
	for _, record := range records {
		for i, field := range fields {
			line[i] = tsvCell(reflect.Indirect(reflect.ValueOf(record).FieldByIndex(field.Index)))
		}
		fmt.Fprintln(w, strings.Join(line, "\t"))
	}
}

func tsvCell(value reflect.Value) string {
	if !value.IsValid() {
		return ""
	}
	text := fmt.Sprint(value.Interface())
	if list, ok := value.Interface().([]string); ok {
		text = strings.Join(list, ",")
	}
	text = source.Printable(text)
	// A spreadsheet drops leading spaces and quotes, and runs what then starts like a formula.
	if start := strings.TrimLeft(text, ` "`); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + text
	}
	// A CSV reader takes an opening quote to run until the next one, however many rows later.
	if strings.HasPrefix(strings.TrimLeft(text, " "), `"`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
