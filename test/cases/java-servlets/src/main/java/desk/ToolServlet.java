package desk;

import java.io.*;
import java.net.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.zip.*;
import javax.naming.directory.*;
import javax.servlet.http.*;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;

public class ToolServlet extends HttpServlet {
    private static final Pattern HOST = Pattern.compile("[a-z0-9.]+");
    private DirContext directory;

    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
        String host = request.getParameter("host");
        new ProcessBuilder("sh", "-c", "ping " + host).start(); // expect: CWE-78
        new ProcessBuilder("ping", "--", host).start();
        new ProcessBuilder(List.of("ping", "--", host)).start();
        if (HOST.matcher(host).matches()) Runtime.getRuntime().exec("ping " + host);
        if (host.matches("\\w+")) Runtime.getRuntime().exec("ping " + host);

        URL url = new URL(request.getHeader("X-Hook"));
        url.openStream(); // expect: CWE-918
        if (Set.of("hooks.example.com").contains(url.getHost())) url.openConnection();

        directory.search("ou=hosts", "(cn=" + host + ")", new SearchControls()); // expect: CWE-90
        directory.search("ou=hosts", "(cn={0})", new Object[] {host}, new SearchControls());
        var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(request.getInputStream()); // expect: CWE-611
        XPathFactory.newInstance().newXPath().evaluate("//host[@name='" + host + "']", document); // expect: CWE-643

        try (ZipInputStream archive = new ZipInputStream(request.getInputStream())) {
            for (ZipEntry entry; (entry = archive.getNextEntry()) != null; )
                new FileOutputStream(new File("/srv/tools", entry.getName())).close(); // expect: CWE-22
        }
    }

    protected void doPut(HttpServletRequest request, HttpServletResponse response) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        factory.newDocumentBuilder().parse(request.getInputStream());
    }
}
