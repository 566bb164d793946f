package ferry

import (
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

func Echo(db *sqlx.DB) {
	e := echo.New()
	group := e.Group("/echo")
	group.Use(middleware.CSRF())
	group.PUT("/ports", func(c echo.Context) error {
		wanted := new(Crossing)
		c.Bind(wanted)
		var names []string
		db.Select(&names, "SELECT name FROM ports WHERE code = "+wanted.Port)    // expect: CWE-89
		db.Select(&names, "SELECT name FROM ports WHERE code = $1", wanted.Port) // clean: CWE-89
		return c.HTML(200, "<p>"+c.QueryParam("note"))                           // expect: CWE-79
	}, middleware.Gzip())
}
