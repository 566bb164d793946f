package shop.orders;

public record Order(long id, String buyer) {}
