package main

import (
	"database/sql"
	"fmt"
	"net/http"
)

var db *sql.DB

func addNote(w http.ResponseWriter, r *http.Request) {
	db.Exec("INSERT INTO notes (port, body) VALUES (?, ?)", "Brest", r.FormValue("body"))
}

func showNote(w http.ResponseWriter, r *http.Request) {
	var port, body string
	db.QueryRow("SELECT port, body FROM notes").Scan(&port, &body)
	fmt.Fprintf(w, "<p>%s</p>", port) // clean: CWE-79
	fmt.Fprintf(w, "<p>%s</p>", body) // expect: CWE-79
}
