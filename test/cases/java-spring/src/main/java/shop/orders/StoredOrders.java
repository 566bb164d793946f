package shop.orders;

import jakarta.persistence.EntityManager;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
class StoredOrders implements OrderService {
    private final JdbcTemplate jdbc;
    private final EntityManager manager;

    public List<Order> find(String buyer) {
        jdbc.queryForList("SELECT id FROM orders WHERE buyer = ?", buyer);
        return manager.createQuery("FROM Order WHERE buyer = '" + buyer + "'", Order.class).getResultList(); // expect: CWE-89
    }

    public List<Order> find(Status status, Long after) {
        return jdbc.queryForList("SELECT id FROM orders WHERE status = '" + status + "' AND id > " + after, Order.class);
    }

    public List<Order> sorted(String column) {
        return jdbc.queryForList("SELECT id FROM orders ORDER BY " + column, Order.class);
    }

    public void report(Filter filter) {
        StringBuilder sql = new StringBuilder("SELECT id FROM orders WHERE status = '");
        sql.append(filter.getStatus()).append("' LIMIT ").append(filter.getLimit());
        jdbc.execute(sql.toString());
        comment(sql, filter.getNote());
        jdbc.execute(sql.toString()); // expect: CWE-89
    }

    private static void comment(StringBuilder sql, String text) {
        sql.append(" -- ").append(text);
    }

    public void label(Label label) {
        jdbc.update("DELETE FROM labels WHERE colour = '" + label.getColour() + "'");
        jdbc.update("DELETE FROM labels WHERE text = '" + label.getText() + "'"); // expect: CWE-89
    }
}
