package shop.orders;

public enum Status { OPEN, SENT }
