<web-app>
  <servlet><servlet-name>tools</servlet-name><servlet-class>desk.ToolServlet</servlet-class></servlet>
  <servlet-mapping><servlet-name>tools</servlet-name><url-pattern>/tools</url-pattern></servlet-mapping>
</web-app>
