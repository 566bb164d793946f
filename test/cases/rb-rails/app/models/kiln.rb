class Kiln < ApplicationRecord
  has_many :firings
  scope :fuelled_by, ->(fuel) { where("fuel = '#{fuel}'") } # expect: CWE-89

  class << self
    def report(month)
      connection.execute(<<~SQL.squish) # expect: CWE-89
        SELECT count(*) FROM firings
        WHERE month = '#{month}'
      SQL
    end
  end
end
