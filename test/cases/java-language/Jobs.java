import static java.util.stream.Collectors.joining;

import java.util.*;
import java.util.function.*;
import javax.servlet.http.HttpServletRequest;

public class Jobs extends Base {
    private static final int LIMIT = 10;
    private static final Map<String, String> TOOLS = Map.of("zip", "/usr/bin/zip");
    private final Runtime shell = Runtime.getRuntime();

    interface Step { void take(String text) throws Exception; }
    sealed interface Task permits Script, Wait {}
    record Script(String text) implements Task {}
    record Wait(int seconds) implements Task {}

    void constants(HttpServletRequest request) throws Exception {
        String input = request.getParameter("q");
        int share = 25 / LIMIT;
        shell.exec(share * 2 > 4 ? input : "date");
        shell.exec(share * 2 == 4 ? input : "date"); // expect: CWE-78
        String command = "date";
        switch ("daily".charAt(0)) {
            case 'd': command = "uptime"; break;
            case 'w': command = input; break;
        }
        shell.exec(command);
        switch (LIMIT) {
            case 10: command = "uptime";
            default: command = input;
        }
        shell.exec(command); // expect: CWE-78
        shell.exec(switch (input) { case "df", "du" -> input; default -> "date"; });
        shell.exec(TOOLS.get(input));
    }

    void collections(HttpServletRequest request) throws Exception {
        String input = request.getParameter("q");
        Map<String, String> named = new HashMap<>();
        named.put("theirs", input);
        named.put("ours", "date");
        shell.exec(named.get("ours"));
        for (Map.Entry<String, String> entry : named.entrySet()) shell.exec(entry.getValue()); // expect: CWE-78

        List<String> queue = new ArrayList<>();
        queue.add("date");
        queue.add(input);
        shell.exec(queue.get(0));
        if (input.length() > 3) queue.remove(0);
        shell.exec(queue.get(0)); // expect: CWE-78
        shell.exec(queue.stream().map(text -> text + ";").collect(joining())); // expect: CWE-78
        shell.exec(queue.stream().map(Integer::parseInt).map(String::valueOf).collect(joining()));
        queue.forEach(this::start);
    }

    private void start(String command) {
        new ProcessBuilder(command); // expect: CWE-78
    }

    void functions(HttpServletRequest request) throws Exception {
        String input = request.getParameter("q");
        shell.exec(through(text -> text.trim(), input)); // expect: CWE-78
        shell.exec(through(text -> "date", input));
        Step step = text -> shell.exec(text); // expect: CWE-78
        step.take(input);
        new Thread(new Runnable() {
            public void run() { shell.exec(input); } // expect: CWE-78
        }).start();
        shell.exec(inherited(input)); // expect: CWE-78
        shell.exec(inherited(input, "date"));
        shell.exec(last("date", input)); // expect: CWE-78
        perform(new Script(input));
    }

    private static String through(Function<String, String> change, String text) {
        return change.apply(text);
    }

    private static String last(String... texts) {
        return texts[texts.length - 1];
    }

    private void perform(Task task) throws Exception {
        if (task instanceof Script script) shell.exec(script.text()); // expect: CWE-78
        switch (task) {
            case Script(String text) when !text.isEmpty() -> shell.exec(text); // expect: CWE-78
            case Wait(int seconds) -> shell.exec("sleep " + seconds);
            default -> {}
        }
    }

    @Override
    String inherited(String ignored, String text) {
        return super.inherited(ignored, text);
    }
}

class Base {
    String inherited(String text) { return text; }
    String inherited(String ignored, String text) { return text; }
}
