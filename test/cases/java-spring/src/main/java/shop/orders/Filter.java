package shop.orders;

import lombok.Data;

@Data
public class Filter {
    private String note;
    private Integer limit;
    private Status status;
}
