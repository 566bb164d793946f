package garden;

public class Search {
    private String name;
    private String order;
    private int limit;

    public String getOrder() { return order; }
}
