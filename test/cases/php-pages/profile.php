<?php
echo 'Hello, ' . $_SESSION['nickname']; // expect: CWE-79
echo 'Visits: ' . $_SESSION['visits']; // clean: CWE-79
