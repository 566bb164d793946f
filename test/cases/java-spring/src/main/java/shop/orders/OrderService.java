package shop.orders;

import java.util.List;

public interface OrderService {
    List<Order> find(String buyer);
    List<Order> find(Status status, Long after);
    List<Order> sorted(String column);
    void report(Filter filter);
    void label(Label label);
}
