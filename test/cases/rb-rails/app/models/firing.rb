class Firing < ApplicationRecord
  def self.glazed(glaze)
    where("glaze = '%s'" % glaze) # expect: CWE-89
  end
end
