package ferry

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/gorilla/mux"
	"github.com/jackc/pgx/v5/pgxpool"
)

var pool *pgxpool.Pool

func crewOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(w, r) })
}

func Routers() {
	r := chi.NewRouter()
	r.Route("/chi", func(r chi.Router) {
		r.With(crewOnly).Get("/boats/{name}", boat)
	})

	m := mux.NewRouter().PathPrefix("/mux").Subrouter()
	m.Handle("/fares/{kind}", crewOnly(http.HandlerFunc(fare))).Methods(http.MethodPost)
}

func boat(w http.ResponseWriter, r *http.Request) {
	pool.Query(r.Context(), "SELECT id FROM boats WHERE name = "+chi.URLParam(r, "name"))    // expect: CWE-89
	pool.Query(r.Context(), "SELECT id FROM boats WHERE name = $1", chi.URLParam(r, "name")) // clean: CWE-89
}

func fare(w http.ResponseWriter, r *http.Request) {
	pool.Exec(r.Context(), "DELETE FROM fares WHERE kind = "+mux.Vars(r)["kind"]) // expect: CWE-89
}
