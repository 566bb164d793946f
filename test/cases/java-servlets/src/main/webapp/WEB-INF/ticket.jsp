<%@ page import="java.io.File, java.util.*" %>
<%@ taglib prefix="c" uri="jakarta.tags.core" %>
<%-- ${param.old} --%>
<h1><c:out value="${title}"/> ${fn:escapeXml(title)} ${office} ${empty title ? 'None' : 'One'}</h1>
<h2>${title}</h2> <%-- expect: CWE-79 --%>
<c:out value="${param.tab}" escapeXml="false"/> <%-- expect: CWE-79 --%>
<% String draft = request.getParameter("draft"); // The last one. %>
<% if (draft != null) { %>
  <p><%= draft %></p> <%-- expect: CWE-79 --%>
  <% new File("/srv/drafts", draft).delete(); %> <%-- expect: CWE-22 --%>
<% } %>
