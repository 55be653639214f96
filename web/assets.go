package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"
)

// The folder static/bundle is there only if make could bundle the npm packages. Its scripts
// are compressed, which spares both the server's memory and a contest room's network.
//
//go:embed static
var staticFiles embed.FS

const mathsScript = "bundle/maths.js"

// Lacks says in one line what this build of the site is without, and how to get
// it. It is empty for a complete one.
func Lacks() string {
	if _, err := fs.Stat(staticFiles, "static/bundle"); err == nil {
		return ""
	}
	return "This build has a plain text area for an editor, and shows maths as TeX and PDF figures as links. For the rest, install Node.js and npm, and run make with a network."
}

// assets are the static files. Their addresses carry a hash of their content,
// so a browser may keep them for good.
type assets struct{ versions map[string]string }

func loadAssets() (*assets, error) {
	versions := map[string]string{}
	err := fs.WalkDir(staticFiles, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := staticFiles.ReadFile(name)
		sum := sha256.Sum256(content)
		versions[strings.TrimSuffix(strings.TrimPrefix(name, "static/"), ".gz")] = hex.EncodeToString(sum[:6])
		return err
	})
	return &assets{versions: versions}, err
}

func (a *assets) has(name string) bool { return a.versions[name] != "" }

func (a *assets) path(name string) string { return "/static/" + name + "?v=" + a.versions[name] }

func (a *assets) serve(r *request) error {
	name := r.fileName()
	if !a.has(name) {
		return errNoPage()
	}
	// The bundler puts a font's hash into its name.
	if r.Query("v") == a.versions[name] || strings.HasSuffix(name, ".woff2") {
		r.Header("Cache-Control", "public, max-age=31536000, immutable")
	}
	if compressed, err := staticFiles.Open("static/" + name + ".gz"); err == nil {
		defer compressed.Close()
		return r.sendCompressed(name, compressed)
	}
	http.ServeFileFS(r.Writer, r.Request, staticFiles, "static/"+name)
	return nil
}

// sendCompressed unpacks a file only for a client that does not plainly ask for gzip.
func (r *request) sendCompressed(name string, file io.Reader) (err error) {
	r.Header("Vary", "Accept-Encoding")
	if slices.Contains(strings.Split(strings.ReplaceAll(r.GetHeader("Accept-Encoding"), " ", ""), ","), "gzip") {
		r.Header("Content-Encoding", "gzip")
	} else if file, err = gzip.NewReader(file); err != nil {
		return err
	}
	content, err := io.ReadAll(file)
	if err == nil {
		http.ServeContent(r.Writer, r.Request, name, time.Time{}, bytes.NewReader(content))
	}
	return err
}
