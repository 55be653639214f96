package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// packageDir matches a file's path up to the innermost npm package that holds it.
var packageDir = regexp.MustCompile(`^(.*/)?node_modules/(@[^/]+/)?[^/]+`)

// A bundle is the JavaScript, CSS and fonts that the binary embeds.
type bundle struct {
	dir      string
	metafile string
	texts    string // packages that are installed only for their licence texts
}

// works gives each npm package that went into the bundle, what those had
// themselves bundled, and the fonts.
func (b bundle) works() ([]*work, error) {
	inputs, err := b.inputs()
	if err != nil {
		return nil, err
	}
	var works shelf
	for _, input := range inputs {
		root := packageDir.FindString(input)
		if root == "" {
			continue // Panguan's own
		}
		w, err := addPackage(&works, root, path.Dir(input))
		if err != nil {
			return nil, err
		}
		switch path.Ext(input) {
		case ".js", ".mjs", ".cjs":
			err = b.addInlined(&works, w, root, input)
		case ".woff2":
			err = b.addFont(works.get("The fonts of "+w.name), input)
		case ".css":
		default:
			err = fmt.Errorf("%s is of a kind whose licence may differ from its package's", input)
		}
		if err != nil {
			return nil, err
		}
	}
	return works, nil
}

// inputs lists the bundle's sources, having checked that it is whole and has nothing else.
func (b bundle) inputs() ([]string, error) {
	var meta struct{ Inputs, Outputs map[string]struct{} }
	if err := readJSON(b.metafile, &meta); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(b.dir)
	if err != nil {
		return nil, fmt.Errorf("a release must have the bundle: %w", err)
	}
	var present, made []string
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "-license.txt") {
			present = append(present, strings.TrimSuffix(entry.Name(), ".gz"))
		}
	}
	for output := range meta.Outputs {
		made = append(made, path.Base(output))
	}
	slices.Sort(present)
	slices.Sort(made)
	if len(present) == 0 || !slices.Equal(present, made) {
		return nil, fmt.Errorf("the bundle in %s has %v, but %s describes %v; try make clean", b.dir, present, b.metafile, made)
	}
	return slices.Sorted(maps.Keys(meta.Inputs)), nil
}

type manifest struct{ Name, Version string }

// addPackage adds the licences that cover the folder dir of the npm package at root.
func addPackage(works *shelf, root, dir string) (*work, error) {
	var m manifest
	if err := readJSON(filepath.Join(root, "package.json"), &m); err != nil {
		return nil, err
	}
	w := works.get(m.Name + " " + m.Version)
	return w, w.addLicences(root, dir)
}

// addStandardText adds a licence that a work names but does not quote.
func (b bundle) addStandardText(w *work, id string) error {
	var licence struct{ LicenseText string }
	if err := readJSON(filepath.Join(b.texts, "spdx-license-list", "licenses", id+".json"), &licence); err != nil {
		return err
	}
	w.add(id, strings.Replace(licence.LicenseText, "Copyright (c) <year> <copyright holders>\n\n", "", 1))
	return nil
}
