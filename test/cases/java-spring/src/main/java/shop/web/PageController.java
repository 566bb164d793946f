package shop.web;

import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class PageController {
    @GetMapping("/search")
    String search(String term, Model model) {
        model.addAttribute("term", term).addAttribute("hint", term);
        model.addAttribute("banner", "<b>Sale</b>");
        return "shop/search";
    }

    @GetMapping("/help")
    ModelAndView help(String topic) {
        ModelAndView page = new ModelAndView("shop/help");
        page.addObject("topic", topic);
        return page;
    }

    @GetMapping("/leave")
    String leave(String next, String order) {
        if (next == null) return "redirect:/orders/" + order;
        return "redirect:" + next; // expect: CWE-601
    }
}
