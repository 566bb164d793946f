package main

import "os/exec"

type runner struct{}

func (*runner) run(tool string) error {
	return exec.Command(tool).Run() // expect: CWE-78
}
