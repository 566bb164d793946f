package main

import (
	"archive/zip"
	"crypto/md5"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	text "text/template"
)

const folder = "/srv/charts"

var (
	page  = template.Must(template.ParseFiles("page.html"))
	plain = text.Must(text.ParseFiles("page.html"))
	hosts = map[string]bool{"tides.example.com": true}
)

func main() {
	http.HandleFunc("/hello", func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Query().Get("name")
		fmt.Fprintf(w, "<h1>%s</h1>", name)                    // expect: CWE-79
		fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(name)) // clean: CWE-79
		fmt.Fprintf(os.Stderr, "<h1>%s</h1>", name)            // clean: CWE-79
		page.Execute(w, map[string]any{"Name": name})          // clean: CWE-79
		page.Execute(w, template.HTML(name))                   // expect: CWE-79
		plain.Execute(w, struct{ Name string }{name})          // expect: CWE-79
		template.New("own").Parse("<p>" + name)                // expect: CWE-1336
		body, _ := json.Marshal(name)
		w.Write(body) // clean: CWE-79
	})
	http.HandleFunc("/text", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		w.Write([]byte(r.FormValue("name"))) // clean: CWE-79
	})
	http.HandleFunc("/chart", chart)
	http.HandleFunc("/fetch", fetch)
}

func chart(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	os.ReadFile(filepath.Join(folder, name))                     // expect: CWE-22
	os.ReadFile(filepath.Join(folder, filepath.Base(name)))      // clean: CWE-22
	os.ReadFile(filepath.Join(folder, filepath.Clean("/"+name))) // clean: CWE-22
	http.ServeFile(w, r, filepath.Clean(name))                   // expect: CWE-22
	if path := filepath.Join(folder, name); strings.HasPrefix(path, folder+string(os.PathSeparator)) {
		os.Remove(path) // clean: CWE-22
	}
	if filepath.IsLocal(name) {
		os.Remove(name) // clean: CWE-22
	}
	archive, _ := zip.OpenReader("charts.zip")
	for _, entry := range archive.File {
		os.Create(filepath.Join(folder, entry.Name)) // expect: CWE-22
	}
}

func fetch(w http.ResponseWriter, r *http.Request) {
	address := r.FormValue("url")
	http.Get(address)                                           // expect: CWE-918
	http.Get("https://tides.example.com/ports/" + address)      // clean: CWE-918
	http.Redirect(w, r, address, http.StatusFound)              // expect: CWE-601
	http.Redirect(w, r, "/search?q="+address, http.StatusFound) // clean: CWE-601
	target, err := url.Parse(address)
	if err != nil || !hosts[target.Hostname()] {
		return
	}
	http.NewRequest("GET", target.String(), nil) // clean: CWE-918
	http.Get(address)                            // clean: CWE-918
}

func settings(w http.ResponseWriter, password, token string) (*tls.Config, [16]byte) {
	http.SetCookie(w, &http.Cookie{Name: "session", Value: token, HttpOnly: true})               // expect: CWE-614
	http.SetCookie(w, &http.Cookie{Name: "session", Value: token, HttpOnly: true, Secure: true}) // clean: CWE-614
	config := &tls.Config{InsecureSkipVerify: true}                                              // expect: CWE-295
	return config, md5.Sum([]byte(password))                                                     // expect: CWE-916
}
