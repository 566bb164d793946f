require "sinatra"
require "net/http"
require "sqlite3"
require_relative "lib/shelf"

DB = SQLite3::Database.new("teas.db")
HOSTS = ["teas.example.com"]

helpers do
  def h(text)
    Rack::Utils.escape_html(text)
  end
end

get "/teas/:name" do |name|
  DB.execute("SELECT id FROM teas WHERE name = '#{name}'") # expect: CWE-89
  DB.execute("SELECT id FROM teas WHERE name = ?", [name]) # clean: CWE-89
  if params[:plain]
    "<h1>#{h(name)}</h1>" # clean: CWE-79
  else
    "<h1>#{name}</h1>" # expect: CWE-79
  end
end

get "/notes" do
  content_type :text
  params[:note] # clean: CWE-79
end

get "/page" do
  @title = params["title"]
  erb :page, locals: { origin: params[:origin] }
end

post "/fetch" do
  target = URI.parse(JSON.parse(request.body.read)["url"])
  Net::HTTP.get(target) # expect: CWE-918
  halt 400 unless HOSTS.include?(target.host)
  Net::HTTP.get(target) # clean: CWE-918
end

post "/language" do
  input = params[:input]
  system("brew #{input}") if input =~ /\A\w+\z/ # clean: CWE-78
  system("brew #{input}") if input =~ /^\w+$/ # expect: CWE-78
  case input
  when "green", "black" then system(input) # clean: CWE-78
  else system(input) # expect: CWE-78
  end
  command = +"brew"
  input.split(",").map(&:strip).each { |part| command << " #{part}" }
  system(command) # expect: CWE-78
  Shelf.new.each_label(input) { |label| eval(label) } # expect: CWE-94
  Shelf.new.each_label("1") { |label| eval(label) } # clean: CWE-94
  begin
    raise ArgumentError, input
  rescue ArgumentError => e
    %x(echo #{e.message}) # expect: CWE-78
  end
  LockedShelf.new(input).open_tin
  "Done"
end

class Counter < Sinatra::Base
  get "/counter" do
    redirect params[:to] # expect: CWE-601
  end
end
