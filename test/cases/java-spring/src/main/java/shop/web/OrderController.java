package shop.web;

import jakarta.validation.constraints.Pattern;
import java.util.*;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.http.*;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.client.RestTemplate;
import org.springframework.web.util.HtmlUtils;
import org.yaml.snakeyaml.Yaml;
import shop.orders.*;

@RestController
@RequestMapping(Paths.ORDERS)
public class OrderController {
    private static final Set<String> COLUMNS = Set.of("placed", "total");
    private final RestTemplate rest = new RestTemplate();
    @Autowired private OrderService orders;

    @GetMapping
    public List<Order> search(@RequestParam String buyer, @RequestParam("in") Status status, Long after, String sort) {
        if (COLUMNS.contains(sort)) return orders.sorted(sort);
        return after == null ? orders.find(buyer) : orders.find(status, after);
    }

    @PostMapping("/report")
    @PreAuthorize("hasRole('CLERK')")
    public void report(@RequestBody Filter filter) {
        orders.report(filter);
        orders.label(Label.builder().text(filter.getNote()).colour("red").build());
    }

    @PutMapping("/{id}/note")
    public void note(@PathVariable long id, @RequestBody Note note) {
        rest.postForObject(note.callback(), note, Void.class); // expect: CWE-918
        rest.getForObject("https://stock.example.com/items/" + note.callback(), String.class);
        rest.getForObject(String.format("https://stock%d.example.com", note.shelf()), String.class);
        StringBuilder address = new StringBuilder("https://stock.example.com/items?");
        if (id > 0) address.append("id=").append(id);
        rest.delete(address.append("&by=").append(note.callback()).toString());
        new SpelExpressionParser().parseExpression(note.formula()).getValue(); // expect: CWE-94
    }

    @GetMapping("/hello")
    public String hello(@RequestParam Optional<String> name) {
        return "<h1>" + name.map(String::trim).orElse("you") + "</h1>"; // expect: CWE-79
    }

    @GetMapping("/escaped")
    public ResponseEntity<String> escaped(String name, boolean raw) {
        if (raw) return ResponseEntity.ok(name); // expect: CWE-79
        return ResponseEntity.ok(HtmlUtils.htmlEscape(name));
    }

    @GetMapping(value = "/plain", produces = MediaType.TEXT_PLAIN_VALUE)
    public String plain(String name) {
        return "Hello, " + name;
    }

    @GetMapping("/import")
    public ResponseEntity<?> load(String text, @Pattern(regexp = "[a-z]+") String column) {
        orders.sorted(column);
        new Yaml().load(text); // expect: CWE-502
        if (text.length() > 9) return ResponseEntity.status(302).header("Location", text).build(); // expect: CWE-601
        return ResponseEntity.ok(List.of(text));
    }

    record Note(String callback, String formula, int shelf) {}
}
