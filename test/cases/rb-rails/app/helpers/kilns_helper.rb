module KilnsHelper
  def badge(text)
    "<b>#{text}</b>".html_safe # expect: CWE-79
  end

  def safe_badge(text)
    "<b>#{h(text)}</b>".html_safe # clean: CWE-79
  end
end
