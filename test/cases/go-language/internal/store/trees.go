package store

import (
	"database/sql"
	"fmt"
)

const byName = "SELECT id FROM trees WHERE name = '%s'"

func (t *sqlTrees) ByName(name string) (*sql.Rows, error) {
	return t.db.Query(fmt.Sprintf(byName, name)) // expect: CWE-89
}

func (t *sqlTrees) ByRow(row string) (*sql.Rows, error) {
	db.Exec("DELETE FROM visits WHERE place = " + row)              // expect: CWE-89
	return t.db.Query("SELECT id FROM trees WHERE place = $1", row) // clean: CWE-89
}
