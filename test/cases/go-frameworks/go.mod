module example.com/ferry
