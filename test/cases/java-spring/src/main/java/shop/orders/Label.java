package shop.orders;

import lombok.*;

@Getter
@Builder
public class Label {
    private String text;
    private String colour;
}
