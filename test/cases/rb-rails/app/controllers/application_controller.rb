class ApplicationController < ActionController::Base
  include Sorting
  before_action :require_potter

  private

  def require_potter
    head :unauthorized unless session[:potter_id]
  end
end
