<% include "solutions.typ" %>
