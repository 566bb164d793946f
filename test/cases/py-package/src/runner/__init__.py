from runner._git import clone
