package ferry

import (
	"github.com/gin-gonic/gin"
	"gorm.io/gorm"
)

type Crossing struct {
	ID   uint
	Port string
}

type crossings struct{ db *gorm.DB }

func signedIn() gin.HandlerFunc { return func(c *gin.Context) { c.Next() } }

func Gin(h *crossings) {
	router := gin.New()
	api := router.Group("/gin", signedIn())
	h.register(api.Group("/crossings"))
}

func (h *crossings) register(group *gin.RouterGroup) {
	group.GET("/:id", h.show)
	group.POST("", h.search)
}

func (h *crossings) show(c *gin.Context) {
	var found Crossing
	h.db.First(&found, c.Param("id"))           // expect: CWE-89
	h.db.First(&found, "id = ?", c.Param("id")) // clean: CWE-89
	h.db.Model(&found).
		Where("open").
		Order(c.DefaultQuery("sort", "id")) // expect: CWE-89
	c.String(200, c.Query("note"))                          // clean: CWE-79
	c.Data(200, "text/html", []byte("<p>"+c.Query("note"))) // expect: CWE-79
}

func (h *crossings) search(c *gin.Context) {
	var wanted Crossing
	if err := c.ShouldBindJSON(&wanted); err != nil {
		return
	}
	h.db.Where(&wanted)                             // clean: CWE-89
	h.db.Where(map[string]any{"port": wanted.Port}) // clean: CWE-89
	h.db.Where("port = '" + wanted.Port + "'")      // expect: CWE-89
}
