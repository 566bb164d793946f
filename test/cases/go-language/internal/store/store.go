package store

import "database/sql"

var db *sql.DB

type Trees interface {
	ByName(name string) (*sql.Rows, error)
	ByRow(row string) (*sql.Rows, error)
}

type sqlTrees struct{ db *sql.DB }

func Open() Trees {
	db, _ = sql.Open("postgres", "")
	return &sqlTrees{db}
}
