package desk;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.io.*;
import java.security.*;
import java.util.*;
import javax.crypto.Cipher;
import org.owasp.encoder.Encode;

@WebServlet(urlPatterns = {"/tickets"})
public class TicketServlet extends HttpServlet {
    private final Random dice = new Random();
    private final Random strong = new SecureRandom();

    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws Exception {
        String title = request.getParameter("title");
        PrintWriter out = response.getWriter();
        out.println("<h1>" + Encode.forHtml(title) + "</h1>");
        out.printf("<h2>%s</h2>", title); // expect: CWE-79
        request.setAttribute("title", title);
        request.setAttribute("office", "North");
        request.getRequestDispatcher("/WEB-INF/ticket.jsp").forward(request, response);
    }

    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
        response.setContentType("application/json");
        response.getWriter().write(request.getParameter("title"));
        request.getSession().setAttribute("role", request.getParameter("role")); // expect: CWE-501
        String resetToken = Long.toHexString(dice.nextLong()); // expect: CWE-338
        String sessionToken = Long.toHexString(strong.nextLong());
        int seat = dice.nextInt(20);
        response.addCookie(new Cookie("session", sessionToken)); // expect: CWE-614
        Cookie cookie = new Cookie("auth", resetToken);
        cookie.setSecure(true);
        cookie.setHttpOnly(true);

        Properties settings = new Properties();
        settings.load(getClass().getResourceAsStream("/desk.properties"));
        Cipher.getInstance(settings.getProperty("notes.cipher", "AES/GCM/NoPadding")); // expect: CWE-327
        Cipher.getInstance(settings.getProperty("cards.cipher", "DES"));
        try {
            new ObjectInputStream(request.getInputStream()).readObject(); // expect: CWE-502
        } catch (IOException | ClassNotFoundException error) {
            error.printStackTrace(response.getWriter()); // expect: CWE-209
        }
    }
}
