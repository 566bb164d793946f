package shop.web;

interface Paths {
    String API = "/api";
    String ORDERS = API + "/orders";
}
