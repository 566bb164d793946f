package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/orchard/internal/store"
)

type server struct {
	trees store.Trees
	*runner
}

type graft struct {
	Stock string `json:"stock"`
	Count int    `json:"count"`
}

var (
	word    = regexp.MustCompile(`^[a-z]+$`)
	seasons = map[string]bool{"spring": true, "autumn": true}
)

func main() {
	s := &server{trees: store.Open(), runner: &runner{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /trees/{name}", s.show)
	mux.HandleFunc("POST /grafts", s.graft)
	mux.HandleFunc("/checks", checks)
	mux.HandleFunc("/flows", flows)
	http.ListenAndServe(":8080", mux)
}

func (s *server) show(w http.ResponseWriter, r *http.Request) {
	s.trees.ByName(r.PathValue("name"))
	s.trees.ByRow(r.PathValue("name"))
	s.run(r.FormValue("tool"))
}

func decode(r *http.Request, into any) error {
	return json.NewDecoder(r.Body).Decode(into)
}

func (s *server) graft(w http.ResponseWriter, r *http.Request) {
	var g graft
	exec.Command("sh", "-c", "graft "+g.Stock) // clean: CWE-78
	if err := decode(r, &g); err != nil {
		return
	}
	exec.Command("sh", "-c", "graft "+g.Stock)                 // expect: CWE-78
	exec.Command("sh", "-c", fmt.Sprintf("graft %v", g.Count)) // clean: CWE-78
	exec.Command("graft", "--", g.Stock)                       // clean: CWE-78

	body, _ := io.ReadAll(r.Body)
	fields := map[string]any{}
	json.Unmarshal(body, &fields)
	exec.Command(fields["tool"].(string)) // expect: CWE-78
}

func validate(name string) error {
	if !word.MatchString(name) {
		return errors.New("not a word")
	}
	return nil
}

func checks(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	a, b, c, d, e, f := q.Get("a"), q.Get("b"), q.Get("c"), q.Get("d"), q.Get("e"), q.Get("f")
	if err := validate(a); err != nil {
		exec.Command(a) // expect: CWE-78
		return
	}
	if _, err := strconv.Atoi(b); err != nil {
		return
	}
	if _, ok := seasons[c]; !ok || !slices.Contains([]string{"ls"}, d) {
		return
	}
	switch e {
	case "prune", "water":
	default:
		e = "rest"
	}
	if ok, _ := regexp.MatchString(`^\d+$`, f); !ok {
		panic("not a number")
	}
	exec.Command(a + b + c + d + e + f) // clean: CWE-78
}

func pair(text string) (label, value string, err error) {
	label, value = "fixed", text
	return
}

func flows(w http.ResponseWriter, r *http.Request) {
	input := r.FormValue("input")
	label, value, err := pair(input)
	exec.Command(strings.TrimSpace(label)) // clean: CWE-78
	exec.Command(value)                    // expect: CWE-78
	exec.Command(err.Error())              // clean: CWE-78

	var script strings.Builder
	fmt.Fprintf(&script, "echo %s", input)
	exec.Command("bash", "-c", script.String()) // expect: CWE-78

	args := []string{"-c"}
	args = append(args, input)
	exec.Command("sh", args...)  // expect: CWE-78
	exec.Command("git", args...) // clean: CWE-78

	jobs := make(chan string, 1)
	jobs <- input
	go func() {
		for job := range jobs {
			exec.Command(job) // expect: CWE-78
		}
	}()
	defer func(name string) {
		exec.Command(name) // expect: CWE-78
	}(input)

	exec.Command(r.Header["X-Tool"][0]) // expect: CWE-78

	var name string
	fill(&name, input)
	exec.Command(name) // expect: CWE-78
	if input := "ls"; len(input) > 0 {
		exec.Command(input) // clean: CWE-78
	}
	for _, part := range strings.Split(input, ",") {
		exec.Command(part) // expect: CWE-78
	}
}

func fill(target *string, text string) { *target = text }
