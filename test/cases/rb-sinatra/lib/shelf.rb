class Shelf
  def initialize(name = "top")
    @name = name
  end

  def each_label(text)
    yield text.upcase
  end

  def open_tin
    File.read("/srv/tins/#{@name}") # expect: CWE-22
  end
end

class LockedShelf < Shelf
  def open_tin
    super
  end
end
