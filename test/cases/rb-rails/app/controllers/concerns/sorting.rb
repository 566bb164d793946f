module Sorting
  COLUMNS = %w[name heat].freeze

  def any_column
    params[:sort] || "name"
  end

  def known_column
    COLUMNS.include?(params[:sort]) ? params[:sort] : "name"
  end
end
